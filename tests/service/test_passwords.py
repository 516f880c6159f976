import asyncio
import threading

from noughts.refusals import Refused
from noughts.service.accounts import passwords


async def test_hashing_is_off_the_loop_and_bounded(monkeypatch):
    release, threads = threading.Event(), set()

    def slow_hash(password):
        threads.add(threading.current_thread())
        assert release.wait(15)
        return password

    monkeypatch.setattr(passwords, "hash_now", slow_hash)
    hasher = passwords.Passwords()
    waiting = [asyncio.create_task(hasher.hash("a")) for _ in range(passwords.MAX_WAITING + 1)]
    (refused,), _ = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    assert isinstance(refused.exception(), Refused)
    release.set()
    assert await asyncio.gather(*waiting[:-1]) == ["a"] * passwords.MAX_WAITING
    assert len(threads) <= passwords.THREADS
    assert threading.current_thread() not in threads
