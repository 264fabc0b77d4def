"""What a page can ask for besides commands: the browser's forms of the terminal's tools."""

from warlog.web.tasks import files, founding, heroes

TASKS = {task.words: task for task in (*files.TASKS, *founding.TASKS, *heroes.TASKS)}
