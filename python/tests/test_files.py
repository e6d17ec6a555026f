import math

import numpy as np
import pytest
from PIL import Image

import taut

INF = math.inf
ROS_YAML = """image: {image}
resolution: 5e-2
origin: [1.0, 2, 0]
negate: false
occupied_thresh: 0.65
free_thresh: 0.25
"""


def written(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "content", "options", "costs"),
    [
        ("a.map", "type octile\r\nheight 1\r\nwidth 3\r\nmap\r\n.TG\r\n", {}, [1, INF, 1]),
        ("a.txt", "\ufeff.#3\n", {}, [1, INF, 3]),
        ("a.txt", "1 inf 2.5\n", {}, [1, INF, 2.5]),
        ("a.CSV", "0;1;0\n", {"blocked": 1}, [1, INF, 1]),
        ("a.pgm", b"P5 3 1 255\n\xfe\xcd\x00", {}, [1, INF, INF]),
        ("a.pgm", b"P5 3 1 255\n\xfe\xcd\x00", {"unknown": 4}, [1, 4, INF]),
        ("a.pgm", "P2 3 1 255 255 150 0", {"threshold": 200}, [1, INF, INF]),
    ],
)
def test_a_file_loads_as_users_save_it(tmp_path, name, content, options, costs):
    assert taut.load(written(tmp_path, name, content), **options).costs.tolist() == [costs]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_an_image_of_any_mode_gives_the_same_grid(tmp_path, mode):
    free = np.array([[1, 0, 1], [1, 1, 0]], bool)
    deep = Image.fromarray(np.where(free, 60000, 3000).astype(np.uint16))
    (deep if mode == "I;16" else Image.fromarray(free).convert(mode)).save(tmp_path / "a.png")
    assert np.array_equal(taut.load(tmp_path / "a.png").free, free)


def test_a_numpy_file_loads_in_any_order(tmp_path):
    np.save(tmp_path / "a.npy", np.asfortranarray([[1, 0, 3], [4, 5, -1]], ">i2"))
    assert taut.load(tmp_path / "a.npy", blocked=[0, -1]).costs.tolist() == [[1, INF, 3], [4, 5, INF]]


@pytest.mark.parametrize("image", ["map.pgm", "map.png"])
def test_a_ros_map_has_its_frame_and_keeps_unknown_space_blocked(tmp_path, image):
    Image.fromarray(np.array([[254, 205, 254]], np.uint8)).save(tmp_path / image)
    file = written(tmp_path, "map.yaml", ROS_YAML.format(image=image))
    grid = taut.load(file)
    assert grid.frame == taut.Frame(0.05, (1, 2))
    ends = (1.025, 2.025), (1.125, 2.025)
    assert grid.find(*ends, units="world").status == "unreachable"
    assert taut.load(file, unknown=1).find(*ends, units="world").length == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.txt", "..\n.x\n", {}, "line 2"),
        ("a.txt", "", {}, "empty"),
        ("a.txt", "..", {"threshold": 3}, "for an image"),
        ("a.csv", "0,1\n", {}, "blocked=0 if zeros are walls, or blocked=1"),
        ("a.png", "text", {}, "not an image"),
        ("a.npy", "some text", {}, "not a NumPy array"),
        ("a.yaml", "image: [", {}, "YAML is broken"),
        ("a.yaml", "image: a.pgm", {}, "resolution"),
        ("a.yaml", ROS_YAML.format(image="gone.pgm"), {}, "no file .*gone.pgm"),
        ("a.tmx", "<map/>", {}, "not a Tiled map"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, content, options, message):
    with pytest.raises(ValueError, match=f"{name}: .*{message}"):
        taut.load(written(tmp_path, name, content), **options)


@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_a_scenario_gives_the_lengths_that_it_lists(checkout, coords):
    grid = taut.load(checkout / "maps/harbor.txt", coords=coords)
    answers = grid.batch(*taut.load_queries(checkout / "maps/harbor.scen", grid))
    assert answers.length == pytest.approx(
        np.loadtxt(checkout / "maps/harbor.scen", skiprows=1, usecols=8), abs=0.01
    )


@pytest.mark.parametrize("kind", ["drawing", "movingai"])
def test_a_grids_text_reads_back(kind):
    grid = taut.generate("drunkard", width=30, height=20).grid
    assert np.array_equal(taut.parse(grid.to_text(kind)).costs, grid.costs)


@pytest.mark.parametrize(("mode", "tags"), [("F", {}), ("L", {33550: (30.0, 30.0, 0.0)})])
def test_a_tiff_of_values_is_not_taken_for_a_picture(tmp_path, mode, tags):
    Image.new(mode, (2, 2), 3).save(tmp_path / "a.tif", tiffinfo=tags)
    assert taut.load(tmp_path / "a.tif").costs.tolist() == [[3, 3], [3, 3]]
