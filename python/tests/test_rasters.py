"""Rasters that GDAL writes and reads, through rasterio."""

import json
import os
import pathlib
import subprocess

import numpy as np
import pytest
import rasterio
import xarray as xr
from rasterio.transform import Affine

import taut

CHECKOUT = pathlib.Path(__file__).parents[2]
COMMAND = pathlib.Path(os.environ.get("TAUT_BUILD", CHECKOUT / "build")) / "taut"
NORTH_UP = Affine(30, 0, 500000, 0, -30, 4101200)
VALUES = np.random.default_rng(1).integers(1, 9, (40, 50)).astype(float)
VALUES[:32, 16:32] = np.inf
needs_command = pytest.mark.skipif(
    not COMMAND.exists(), reason="it needs the command, which `make test` builds"
)


def write(
    file,
    values=VALUES,
    dtype="float32",
    nodata=-9999,
    transform=NORTH_UP,
    crs="EPSG:32633",
    tags=None,
    **options,
):
    height, width = values.shape
    with rasterio.open(
        file, "w", None, width, height, 1, crs, transform, dtype, nodata, **options
    ) as dataset:
        dataset.update_tags(**tags or {})
        dataset.write(np.where(np.isinf(values), nodata, values).astype(dtype), 1)
    return file


@needs_command
@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.tif", {"dtype": "float64", "nodata": np.nan, "compress": "zstd"}),
        ("a.tif", {"nodata": -9999.9, "tiled": True, "blockxsize": 16, "blockysize": 16, "sparse_ok": True}),
        ("a.tif", {"dtype": "uint8", "nodata": 0, "tags": {"AREA_OR_POINT": "Point"}}),
        ("a.tif", {"dtype": "int32", "transform": NORTH_UP * Affine.rotation(30), "blockysize": 7}),
        ("a.asc", {}),
    ],
)
def test_gdal_finds_fields_and_paths_where_the_map_lies(tmp_path, name, form):
    source = write(tmp_path / name, **form)
    with rasterio.open(source) as dataset:
        start, goal, transform = dataset.xy(3, 2), dataset.xy(5, 45), dataset.transform
    ends = ["--world", "--to", "{},{}".format(*goal)]
    subprocess.run([COMMAND, "field", source, *ends, "--out", tmp_path / "costs.tif"], check=True)
    subprocess.run(
        [COMMAND, "path", source, *ends, "--from", "{},{}".format(*start), "--out", tmp_path / "a.geojson"],
        check=True,
    )

    grid = taut.load(source)
    path = grid.find(start, goal, units="world")
    assert np.array_equal(grid.costs, VALUES)
    with rasterio.open(tmp_path / "costs.tif") as costs:
        assert costs.crs.to_epsg() == 32633
        assert costs.transform.almost_equals(transform)
        assert np.array_equal(costs.read(1, masked=True).mask, np.isinf(VALUES))
        assert next(costs.sample([start]))[0] == pytest.approx(path.cost)
    collection = json.loads((tmp_path / "a.geojson").read_text())
    line = collection["features"][0]["geometry"]["coordinates"]
    assert rasterio.CRS.from_user_input(collection["crs"]["properties"]["name"]).to_epsg() == 32633
    assert np.allclose([line[0], line[-1]], [start, goal], rtol=0, atol=1e-3)
    assert np.allclose(line, path.__geo_interface__["coordinates"], rtol=0, atol=1e-3)


def test_a_dataset_and_a_data_array_give_the_same_map(tmp_path):
    x, y = 500015 + 30 * np.arange(50), 4101185 - 30 * np.arange(40)
    array = xr.DataArray(
        [np.where(np.isinf(VALUES), -1, VALUES)], {"band": [1], "y": y, "x": x}, attrs={"_FillValue": -1}
    )
    with rasterio.open(write(tmp_path / "a.tif")) as dataset:
        grids = [
            taut.from_raster(dataset),
            taut.from_raster(array),
            taut.from_raster(array.T.where(array.T > 0)),
        ]
        with pytest.raises(TypeError, match="from_raster"):
            taut.Grid(costs=dataset, coords="xy")
    with pytest.warns(UserWarning, match="turned over"):
        grids.append(taut.from_raster(array.sortby("y")))
    for grid in grids:
        assert np.array_equal(grid.costs, VALUES)
        assert grid.frame == taut.Frame(30, (500000, 4100000))


def test_heights_come_alone_or_with_costs_on_the_same_cells(tmp_path):
    with (
        rasterio.open(write(tmp_path / "a.tif")) as land,
        rasterio.open(write(tmp_path / "b.tif", transform=NORTH_UP * Affine.translation(1, 0))) as moved,
    ):
        for grid in (
            taut.from_raster(heights=land),
            taut.from_raster(land, heights=land),
            taut.load(land.name, as_heights=True),
        ):
            assert np.array_equal(grid.heights, np.where(np.isinf(VALUES), 0, VALUES))
        assert np.array_equal(
            taut.from_raster(land, value_costs={n: 2 * n for n in range(1, 9)}).costs, 2 * VALUES
        )
        with pytest.raises(ValueError, match="same cells"):
            taut.from_raster(land, heights=moved)


@pytest.mark.parametrize(
    ("form", "cause"),
    [({"crs": "EPSG:4326"}, "in degrees"), ({"transform": NORTH_UP * Affine.scale(1, 1.5)}, "not square")],
)
def test_cells_that_are_no_squares_are_refused(tmp_path, form, cause):
    with pytest.raises(ValueError, match=cause):
        taut.load(write(tmp_path / "a.tif", **form))


def test_an_ldtk_project_loads():
    project = CHECKOUT / "tests/io/samples/ldtk/project.ldtk"
    assert taut.load(project, level="Cave", blocked=1, value_costs={2: 7}).costs[0].tolist() == [
        1,
        np.inf,
        7,
        1,
        1,
    ]
    assert taut.load(project, level="Field", layer="Decor").costs.tolist() == [[np.inf, 1]]
    with pytest.raises(ValueError, match=r"blocked=1.*'rock'"):
        taut.load(project, level="Field")
