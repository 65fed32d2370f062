"""What svmgui.spec needs to build the executable."""
