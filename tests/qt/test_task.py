import gc
import sys
import threading
import weakref

from PySide6.QtCore import QObject

from hangman_gui.qt.task import Task


def test_no_qt_object_is_destroyed_on_a_workers_thread(qtbot):
    destroyed_on = []
    held = [QObject()]
    held[0].cycle = held[0]
    weakref.finalize(held[0], lambda: destroyed_on.append(threading.current_thread()))

    def work(_progress):
        held.clear()
        return len([[] for _ in range(200_000)])

    task = Task(work)
    with qtbot.waitSignal(task.finished):
        task.start()
    assert sys.getswitchinterval() == 0.005
    gc.collect()
    assert destroyed_on == [threading.main_thread()]


def test_garbage_is_collected_when_the_window_is_idle(qtbot):
    cycle = QObject()
    cycle.itself = cycle
    watched = weakref.ref(cycle)
    del cycle
    enough = [[] for _ in range(5000)]
    assert watched()
    qtbot.wait(50)
    assert (watched(), len(enough)) == (None, 5000)


def test_leaving_ends_the_work_that_is_under_way(qtbot):
    ended = []

    def endless(progress):
        try:
            while True:
                progress(0.5)
        finally:
            ended.append(True)

    Task(endless).start()
    Task.stop_all()
    assert ended
    qtbot.waitUntil(lambda: not Task._running)
