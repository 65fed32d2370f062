import tracemalloc

import numpy as np
import pytest

from svmgui.data.tables.levels import NO_LABEL
from svmgui.data.tables.rows import TableError
from svmgui.data.tables.table import Source
from svmgui.scene.scene import opening_scene
from svmgui.scene_file.reading import read_scene
from tests.data.reading import read_test, read_training
from tests.problems import scene_bytes

CLEAN = "size,mass,kind\n1.5,-60.25,red\n2,1080.5,blue\n0.75,70,red\n3.25,90,blue\n"
BODY = CLEAN.split("\n", 1)[1]
POINTS = [[1.5, -60.25], [2, 1080.5], [0.75, 70], [3.25, 90]]

AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", "   "),
    "stray spaces": CLEAN.replace(",", " , "),
    "title": "Fruit, weighed in 2020\n\n" + CLEAN,
    "title in a spreadsheet": "Fruit,,\n,,\n" + CLEAN + ",,\n,,\n",
    "units": "size,mass,kind\n(cm),(g),\n" + BODY,
    "comments": "# by hand\n" + CLEAN + "# the end\n",
    "note underneath": CLEAN + "\nSource: the lab\n",
    "numpy's header": "# " + CLEAN,
    "trailing delimiters": CLEAN.replace("\n", ",\n"),
    "trailing delimiters in the data only": "size,mass,kind\n" + BODY.replace("\n", ",\n"),
    "two files joined": CLEAN.replace("0.75", "size,mass,kind\n0.75"),
    "thousands": CLEAN.replace("1080.5", '"1,080.5"'),
    "typographic minus": CLEAN.replace("-", "−"),
    "letter case": CLEAN.replace("70,red", "70,Red"),
    "R's write.csv": '"","size","mass","kind"\n"1",1.5,-60.25,"red"\n"2",2,1080.5,"blue"\n'
    '"3",0.75,70,"red"\n"4",3.25,90,"blue"\n',
    "R's write.table": '"size" "mass" "kind"\n"1" 1.5 -60.25 "red"\n"2" 2 1080.5 "blue"\n'
    '"3" 0.75 70 "red"\n"4" 3.25 90 "blue"\n',
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_it_reads_like_the_clean_file(form, write):
    data = read_training(write(AS_PEOPLE_SAVE_IT[form])).data
    assert data.points.tolist() == POINTS
    assert (data.features, data.classes) == (("size", "mass"), ("blue", "red"))
    assert data.labels.tolist() == [1, 0, 1, 0]
    assert data.numbers.tolist() == [1, 2, 3, 4]


@pytest.mark.parametrize("header", ["", "0,1,2\n", "2019,2020,class\n"])
def test_a_missing_or_numeric_header_loses_and_adds_no_row(header, write):
    assert read_training(write(header + BODY)).data.points.tolist() == POINTS


def test_chinese_in_gbk(write):
    text = (
        CLEAN.replace("size,mass,kind", "长度,重量,类别")
        .replace("red", "红色")
        .replace("blue", "蓝色")
    )
    data = read_training(write(text.encode("gbk"))).data
    assert (data.features, data.classes) == (("长度", "重量"), ("红色", "蓝色"))


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ("1 −1 +1 −1", ("−1", "1")),
        ("10 9 10.0 9", ("9", "10")),
        ("a A a A", ("A", "a")),
        ("- + - +", ("+", "-")),
    ],
)
def test_classes_are_sorted_and_spellings_merge(labels, classes, write):
    rows = [f"{place},{label}" for place, label in enumerate(labels.split())]
    data = read_training(write("\n".join(["x,y", *rows]))).data
    assert (data.classes, data.labels.tolist()) == (classes, [1, 0, 1, 0])


def test_rows_with_gaps_are_left_out_and_the_others_keep_their_numbers(write):
    training = read_training(write("size,mass,kind\nNA,1,red\n1,?,red\n2,2,\n" + BODY))
    assert training.data.numbers.tolist() == [4, 5, 6, 7]
    assert training.notes == (
        "Read as a missing value: “?” and “NA”.",
        "3 rows are left out for a missing value, in “kind”, “size” and “mass”.",
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("size,mass,kind\n", "no rows of data"),
        (",a\n,a\n,b\n,b,\n", "missing value"),
        ("x,y\nabout 3,a\n1,a\n2,b\n", "line 2, “about 3”"),
        ("one\ntwo\n", "at least one feature column"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
        (CLEAN.replace("1.5", "about 1.5"), "line 2, “about 1.5” in column “size” is not a number"),
        (CLEAN.replace("70", "inf"), "line 4, “inf”"),
        (CLEAN.replace("70", "1e99"), "line 4, “1e99” in column “mass” is beyond"),
        (CLEAN.replace("70,", "70,1,"), "line 4 has 4 cells"),
        (CLEAN + "".join(f"1,1,{name}\n" for name in "stuvwxyzq"), "11 classes"),
        ('x,y\n"1,234",a\n"2,500",b\n', "line 2, “1,234” in column “x” could be 1.234 or 1234"),
        pytest.param("x,y\n" + "1,a\n" * 20_001, "more than 20,000 rows", id="rows"),
        pytest.param("1," * 6000 + "a\n", "more than 5,000 features", id="features"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(content, cause, write):
    with pytest.raises(TableError, match=f"^Cannot read points.csv: .*{cause}"):
        read_training(write(content))


def test_a_path_that_is_no_file(tmp_path):
    for path in (tmp_path, tmp_path / "absent.csv"):
        with pytest.raises(TableError, match=f"Cannot read {path.name}"):
            read_training(path)


def test_test_columns_are_matched_by_name_and_gaps_keep_their_rows(write):
    data = read_training(write(CLEAN))
    rows = read_test(write("Mass,size,kind\n7,1,RED\nNA,2,blue\n9,3,\n", "test.csv"), data)
    np.testing.assert_array_equal(rows.points, [[1, 7], [2, np.nan], [3, 9]])
    assert rows.labels.tolist() == [1, 0, NO_LABEL]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("size,kind\n1,red\n", "“mass”"), ("size,mass,kind\n1,1,pink\n", "“pink”")],
)
def test_a_test_file_that_does_not_match_is_refused(content, cause, write):
    with pytest.raises(TableError, match=cause):
        read_test(write(content, "test.csv"), read_training(write(CLEAN)))


@pytest.mark.parametrize("first", ["NA,NA,red", ",2,", "NA,NA,NA", "?,1,red"])
def test_a_first_row_with_gaps_is_still_a_row(first, write):
    assert read_training(write(f"size,mass,kind\n{first}\n{BODY}")).data.numbers.tolist() == [
        2,
        3,
        4,
        5,
    ]


def test_the_label_column_may_be_named_like_a_class(write):
    data = read_training(write(CLEAN.replace("kind", "red"))).data
    assert (data.features, data.points.tolist()) == (("size", "mass"), POINTS)


@pytest.mark.parametrize(("values", "features"), [("0123", ("b",)), ("2579", ("index", "b"))])
def test_a_column_named_index_is_dropped_only_if_it_counts_the_rows(values, features, write):
    rows = "".join(
        f"{value},{value}.5,{label}\n" for value, label in zip(values, "ppqq", strict=True)
    )
    assert read_training(write("index,b,y\n" + rows)).data.features == features


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ("a a NA", ("a",)),
        ("- + NA +", ("+", "-")),
        ("null alt", ("alt", "null")),
        ("a - b", ("a", "b")),
    ],
)
def test_which_labels_are_gaps(labels, classes, write):
    rows = "".join(f"{place},{label}\n" for place, label in enumerate(labels.split()))
    assert read_training(write("x,y\n" + rows)).data.classes == classes


def test_a_test_file_may_have_unknown_labels(write):
    rows = read_test(
        write("size,mass,kind\n1,1,NA\n2,2,?\n", "test.csv"), read_training(write(CLEAN))
    )
    assert rows.labels.tolist() == [NO_LABEL] * 2


@pytest.mark.parametrize("read", [Source.read, read_scene])
def test_a_small_file_claims_little_memory(read, write):
    path = write(scene_bytes(opening_scene()), "small.svmgui")
    tracemalloc.start()
    try:
        read(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20_000_000
