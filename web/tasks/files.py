"""PLACEHOLDER"""

from warlog.web.tasks.task import Task

TASKS: tuple[type[Task], ...] = ()
