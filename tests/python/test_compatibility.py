from public_names import ROOT, public_names


def test_every_name_of_every_release_is_still_there():
    released = set()
    for names in ROOT.glob("tests/compatibility/*/names.txt"):
        released.update(names.read_text(encoding="utf-8").splitlines())
    interfaces = {"c", "c++", "call", "edgewise", "gdscript", "js", "python"}
    assert {name.split()[0] for name in released} == interfaces
    assert sorted(released - public_names()) == []
