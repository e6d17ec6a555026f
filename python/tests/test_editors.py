"""Tiled maps and LDtk projects."""

import base64
import json
import zlib

import pytest
from front_ends import needs_all_front_ends, outcomes

import taut

TILESET = """<tileset firstgid="1" tilewidth="8" tileheight="8">
  <tile id="0" type="Crate"/>
  <tile id="1"><properties><property name="kind" value="lava"/>
    <property name="toll" value="2.5"/></properties></tile>
  <tile id="2"><objectgroup>
    <object x="1" y="1" width="14" height="6" rotation="5"><ellipse/></object></objectgroup></tile>
</tileset>"""
LAYERS = """<layer name="Ground"><data encoding="csv">1,2,3,4,4,4</data></layer>
  <group name="Décor"><layer name="Trees"><data encoding="csv">0,0,0,0,0,4</data></layer></group>"""


def tmx(contents):
    return f'<map orientation="orthogonal" width="6" height="1" tilewidth="8" tileheight="8">{contents}</map>'


def project(member, value):
    members = [{"name": member, "value": value}]
    return json.dumps(
        {"propertyTypes": [{"name": "Crate", "type": "class", "useAs": ["tile"], "members": members}]}
    )


def packed_layer(packed):
    text = base64.b64encode(packed).decode()
    return tmx(f'<layer name="Walls"><data encoding="base64" compression="zlib">{text}</data></layer>')


@pytest.fixture
def level(tmp_path):
    (tmp_path / "game/maps").mkdir(parents=True)
    (tmp_path / "game/game.tiled-project").write_text(project("solid", True))
    (tmp_path / "other.json").write_text(project("cost", 9))
    file = tmp_path / "game/maps/level.tmx"
    file.write_text(tmx(TILESET + LAYERS), encoding="utf-8")
    return file


@needs_all_front_ends
def test_every_option_of_a_tiled_map_means_the_same_everywhere(level, tmp_path):
    expected = [
        ({"layer": ["Décor/Trees"]}, [1, 1, 1, 1, 1, 0]),
        ({"layer": ["Trees"], "tiles": [1, 4]}, [1, 1, 1, 1, 1, 0]),
        ({"tiles": [1, 3]}, [0, 1, 0, 1, 1, 1]),
        ({"property": "solid"}, [0, 1, 1, 1, 1, 1]),
        ({"property": "kind=lava"}, [1, 0, 1, 1, 1, 1]),
        ({"collision": True, "cost_property": "toll"}, [1, 2.5, 0, 0, 1, 1]),
        ({"project": tmp_path / "other.json"}, [9, 1, 0, 0, 1, 1]),
    ]
    for options, costs in expected:
        assert [0 if cost == float("inf") else cost for cost in taut.load(level, **options).costs[0]] == costs
    refused = [
        {},
        {"layer": ["Sky"]},
        {"property": "kind"},
        {"property": "kind=ice"},
        {"cost_property": "kind", "tiles": [1]},
    ]
    found = outcomes(
        [(level, options) for options in [options for options, _ in expected] + refused], tmp_path
    )
    assert ["refusal" in outcome for outcome in found] == [False] * len(expected) + [True] * len(refused)


@needs_all_front_ends
def test_a_broken_tiled_map_is_refused_everywhere(tmp_path):
    causes = {
        "": "the file is empty",
        "<map>": "the XML is broken",
        '{"layers": [': "the JSON is broken",
        "<a>" * 200 + "</a>" * 200: "nested over 128",
        '{"a":' * 200 + "1" + "}" * 200: "nested over 128",
        tmx('<tileset firstgid="1" source="gone.tsx"/>'): "its tileset 'gone.tsx': there is no file",
        tmx('<layer name="Walls"><data encoding="base64">AA!A</data></layer>'): "'!' is not a digit",
        packed_layer(zlib.compress(bytes(1 << 22))): "more tiles",
        packed_layer(zlib.compress(bytes(20))): "fewer tiles",
        packed_layer(zlib.compress(bytes(24))[:-6]): "damaged",
    }
    files = [tmp_path / f"{number}.tmx" for number in range(len(causes))]
    for file, text in zip(files, causes, strict=True):
        file.write_text(text)
    for outcome, cause in zip(
        outcomes([(file, {}) for file in files], tmp_path), causes.values(), strict=True
    ):
        assert cause in outcome["refusal"]


@needs_all_front_ends
def test_the_samples_of_both_editors_mean_the_same_everywhere(checkout, tmp_path):
    samples = checkout / "tests/io/samples"
    ldtk = samples / "ldtk/project.ldtk"
    cases = [(file, {}) for file in sorted((samples / "tiled").iterdir())] + [
        (ldtk, {"level": "Cave", "blocked": [1], "value_costs": {2: 7}}),
        (ldtk, {"level": "Field", "free": [0]}),
        (ldtk, {"level": "Cave", "layer": ["Decor"]}),
    ]
    assert all("world" in outcome for outcome in outcomes(cases, tmp_path))
    assert all(
        "refusal" in outcome for outcome in outcomes([(ldtk, {}), (ldtk, {"level": "Cave"})], tmp_path)
    )


@needs_all_front_ends
def test_public_tiled_maps_mean_the_same_everywhere(checkout, tmp_path):
    data = checkout.parent / "shared/data"
    if not (data / "tiled").exists():
        pytest.skip("the public maps are not beside the checkout")
    rows = [line.split("\t") for line in (checkout / "tests/io/public_counts.tsv").read_text().splitlines()]
    cases = []
    for name, rule in (row[:2] for row in rows if row[0].startswith("tiled/")):
        keyword, _, value = rule.partition("=")
        options = {
            "layer": {"layer": [value]},
            "property": {"property": value},
            "collision": {"collision": True},
        }
        cases.append(
            (data / name, {"tiles": [int(value)]} if keyword == "tile" else options.get(keyword, {}))
        )
    assert all("world" in outcome for outcome in outcomes(cases, tmp_path))


def test_an_error_spells_the_options_as_keywords(level):
    with pytest.raises(
        ValueError, match=r"Its layers: 'Ground'.*Add layer=NAME, tiles=\[ID, ID\].*collision=True"
    ):
        taut.load(level)
    with pytest.raises(ValueError, match="global ids"):
        taut.load(level, tiles=[-1])
    level.with_suffix(".txt").write_text("..#")
    with pytest.raises(ValueError, match="are for a Tiled map"):
        taut.load(level.with_suffix(".txt"), collision=True)


@pytest.mark.filterwarnings("ignore:the diamonds")
@pytest.mark.parametrize("orientation", ["orthogonal", "staggered"])
@pytest.mark.parametrize("coords", ["xy", "rc"])
def test_tiles_convert_to_cells_and_back(tmp_path, orientation, coords):
    layers = [{"name": "Walls", "chunks": [{"x": -3, "y": -1, "width": 2, "height": 1, "data": [0, 1]}]}]
    contents = {
        "orientation": orientation,
        "infinite": True,
        "tilewidth": 8,
        "tileheight": 8,
        "layers": layers,
    }
    (tmp_path / "a.json").write_text(json.dumps(contents))
    tiled = taut.load_tiled(tmp_path / "a.json", coords=coords)
    cells = [tiled.cell_of_tile((x, -1)) for x in (-3, -2)]
    assert [tiled.grid.costs[cell if coords == "rc" else cell[::-1]] for cell in cells] == [1, float("inf")]
    assert tiled.tile_of_cell(cells[1]) == (-2, -1)
    with pytest.warns(UserWarning, match="cell 0,0 is Tiled's tile"):
        taut.load(tmp_path / "a.json")
