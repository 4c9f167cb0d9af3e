import pytest


@pytest.mark.parametrize(
    ("database_url", "target", "cause"),
    [
        ("postgresql://localhost/db", "copy.db", "pg_dump"),
        ("sqlite:///missing.db", "copy.db", "no database"),
        ("sqlite:///notes.txt", "copy.db", "not a database"),
        ("sqlite:///notes.txt", "no/folder/copy.db", "No such file"),
    ],
)
def test_a_backup_that_cannot_be_made_leaves_no_file(
    run, tmp_path, monkeypatch, database_url, target, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 50)

    assert cause in run("backup", target, exit_code=1, PARLOUR_DATABASE_URL=database_url)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
