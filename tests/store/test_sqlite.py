from noughts.store.drivers.sqlite import Sqlite


async def test_commits_are_synced_to_a_write_ahead_log(tmp_path):
    database = Sqlite(tmp_path / "new folder 100%" / "a?b#c.db")

    def pragmas(connection):
        names = ("journal_mode", "synchronous")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert await database.write(pragmas) == ["wal", 2]  # 2 is FULL
    await database.aclose()
    assert (tmp_path / "new folder 100%" / "a?b#c.db").stat().st_mode & 0o077 == 0
