"""The SVM as loss + penalty, beside other losses."""
