"""What a page can ask for besides commands: the browser's forms of the terminal's tools."""

from warlog.web.tasks import files, founding, heroes, marks, seats

_MODULES = (files, founding, heroes, marks, seats)
TASKS = {task.words: task for module in _MODULES for task in module.TASKS}
