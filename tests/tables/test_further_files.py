"""Test files and files to predict are read as the training file was."""

import io
from dataclasses import replace

import pandas as pd
import pytest

import cpla


def read(text, **options):
    return cpla.read_data(io.StringIO(text), **options)


@pytest.fixture(params=["data", "saved model"])
def trained(request, tmp_path):
    def train(text, **options):
        data = read(text, **options)
        if request.param == "data":
            return data
        data.attach(cpla.pocket(*data, max_updates=5, rng=0)).save(tmp_path / "model.cpla")
        return cpla.load(tmp_path / "model.cpla")

    return train


PETS = "colour,age,label\nred,1,cat\nblue,,dog\nred,5,dog\nred,3,cat\n"


def test_categories_and_means_are_the_training_ones(trained):
    data = read("age,colour\n?,pink\n9,\n", like=trained(PETS, missing="mean"), require_label=False)
    assert data.X.tolist() == [[0, 0, 3], [0.25, 0.75, 9]]
    assert any("never had 'pink' in column 2 ('colour')" in note for note in data.notes)


def test_gaps_are_filled_only_when_asked(trained):
    like = trained(PETS, missing="drop")
    with pytest.raises(ValueError, match="missing='mean'"):
        read("red,,cat\n", like=like)
    assert read("red,,cat\n", like=like, missing="mean").X.tolist() == [[1, 3]]


def test_one_row_of_words_is_data(trained):
    like = trained("colour,shape,class\nred,flat,p\nblue,bell,e\nred,bell,p\nblue,flat,e\n")
    for text in ("red,bell\n", "shape,colour\nbell,red\n"):
        assert read(text, like=like, require_label=False).X.tolist() == [[0, 1, 1, 0]]


def test_labels_keep_the_training_spelling(trained):
    assert read("3,1.10\n", like=trained("1,1.1\n2,1.1\n5,1.10\n6,1.10\n")).y.tolist() == ["1.10"]


ROWS = "1.5,1.25,0\n2.5,2.25,0\n4.5,4.25,1\n5.5,0.25,1\n"


def test_an_id_is_not_taken_for_a_feature(trained):
    text = "".join(f"{100 + k},{k}.5,{k % 5}\n" for k in range(8))
    with pytest.raises(ValueError, match=r"column 3 should be the label, but it holds 2, 3, 4 .* are 0, 1"):
        read(text, like=trained(ROWS), require_label=False)
    assert read(text, like=trained(ROWS), columns="1-2", require_label=False).X[7].tolist() == [7.5, 2]
    assert read("id,a,b\n7,1,0\n", like=trained(ROWS), require_label=False).X.tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("text", "labels"), [("55,M,20,10\n", ["M"]), ("55,20,10\n", []), ("M,20,10\n", ["M"]), ("20,10\n", [])]
)
def test_the_layout_of_a_file_without_names_is_remembered(trained, text, labels):
    like = trained("71,M,4.1,3.2\n98,B,1.2,0.9\n12,M,3.8,3.9\n", label=1, columns=[3, 2])
    data = read(text, like=like, require_label=False)
    assert (data.X.tolist(), data.y.tolist()) == ([[10, 20]], labels)


def test_a_feature_that_looks_like_the_labels_is_not_taken_for_them(trained):
    like = trained("71,4.1,1,0\n98,1.2,0,1\n12,3.8,1,0\n", drop=0)
    with pytest.raises(ValueError, match="column 3 could be the label or a feature; say label=2"):
        read("55,2.5,0\n56,3.5,1\n", like=like, require_label=False)


def test_the_label_may_move_to_the_other_end(trained):
    data = read("cat 1 9\ndog 8 1\n", like=trained("height,weight,class\n1,9,cat\n2,8,cat\n8,1,dog\n9,3,dog\n"))
    assert (data.X.tolist(), data.y.tolist()) == ([[1, 9], [8, 1]], ["cat", "dog"])


def test_a_model_of_version_1_has_its_layout_in_its_names():
    model = replace(cpla.pla([[1, 2], [3, 4]], ["M", "B"]), feature_names=("column 5 of 5", "column 3 of 5"))
    data = read("77,M,20,99,10\n78,B,21,99,11\n", like=model)
    assert (data.X.tolist(), data.y.tolist()) == ([[10, 20], [11, 21]], ["M", "B"])


def test_classes_that_training_left_out_are_still_labels(trained):
    text = "1,0.5\n2,0.6\n3,0.7\n" * 4
    assert len(read(text, like=trained(text, classes=[1, 2])).y) == 12


def test_the_training_numbering_of_libsvm_holds(trained):
    data = read("1 0:0.1 1:2.5 2:0.5\n", like=trained("1 1:2 2:0.5\n-1 1:0.5 2:2\n"))
    assert data.X.toarray().tolist() == [[2.5, 0.5]]
    assert read("1 1:2.5\n", like=trained("1 0:2 1:0.5\n-1 1:2\n")).X.toarray().tolist() == [[0, 2.5]]


@pytest.mark.parametrize(("first", "later"), [("", ".0"), (".0", "")])
def test_a_whole_number_is_one_category_with_or_without_decimals(trained, first, later):
    like = trained(f"floor,label\n1{first},a\n2{first},b\n", categorical=["floor"])
    assert read(f"floor,label\n2{later},b\n1{later},a\n2.5,a\n", like=like).X.tolist() == [[0, 1], [1, 0], [0, 0]]


def test_names_that_are_numbers_are_not_taken_for_a_row(trained):
    like = trained("2020,2021,label\n1,2,a\n4,3,b\n")
    with pytest.raises(ValueError, match="line 1 could be column numbers or data"):
        read("2021,2020\n5,6\n", like=like, require_label=False)
    assert read("2021,2020\n5,6\n", like=like, require_label=False, header=True).X.tolist() == [[6, 5]]
    assert read("2020,7\n5,6\n", like=like, require_label=False).X.tolist() == [[2020, 7], [5, 6]]


def test_the_numbers_that_pandas_writes_over_two_columns_are_not_taken_for_a_row():
    X = [[1.0, 2.0], [-3.0, 0.5]]
    text, model = pd.DataFrame(X).to_csv(index=False), cpla.pla(X, [1, -1])
    with pytest.raises(ValueError, match="line 1 could be column numbers or data"):
        read(text, like=model, require_label=False)
    assert read(text, like=model, require_label=False, header=True).X.tolist() == X
    assert read(text, like=model, require_label=False, header=False).X.tolist() == [[0, 1], *X]
    assert read("0,1\n0.5,2\n", like=model, require_label=False).X.tolist() == [[0, 1], [0.5, 2]]


def test_a_frame_whose_names_kept_their_spaces_matches_its_own_file():
    text = "a, b\n1, 2\n4, 3\n"
    model = cpla.pla(pd.read_csv(io.StringIO(text)), [0, 1])
    assert read(text, like=model, require_label=False).X.tolist() == [[1, 2], [4, 3]]
