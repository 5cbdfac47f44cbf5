"""The queue of work. Quick work is finished at once; the rest is done a slice at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import perf_counter

from gridarium.core.work import Stopped
from gridarium.toys.common.actions import Action, Move, Task
from gridarium.toys.common.page import WAITING

SLICE = 0.05  # Seconds of work between two looks at the page's input.
QUICK = 0.15  # Seconds. Work that is over by then shows no progress bar.


@dataclass(eq=False)
class Job:
    """A task in the queue. `control` names the widget that a refusal is shown beside."""

    task: Task
    control: str
    move: Move | None = None
    share: float | None = None
    made_at: float = field(default_factory=perf_counter)


class Jobs:
    def __init__(self) -> None:
        self.queue: list[Job] = []

    @property
    def waiting_for_page(self) -> bool:
        return bool(self.queue) and self.queue[0].share == WAITING

    @property
    def progress(self) -> tuple[str, float | None] | None:
        if not self.queue or perf_counter() - (job := self.queue[0]).made_at < QUICK:
            return None
        return job.task.label, None if job.share == WAITING else job.share

    def run_first(self, deadline: float) -> Iterator[Action]:
        """Work on the first job. If it ends, yield what it asks for next."""
        job = self.queue.pop(0)  # The job is put back only if it neither ends nor fails.
        try:
            job.share = next(job.task.work)
            while job.share != WAITING and perf_counter() < deadline:
                job.share = next(job.task.work)
        except StopIteration as end:
            yield end.value
        else:
            self.queue.insert(0, job)

    def stop(self, jobs: list[Job]) -> Iterator[Action]:
        """Drop some jobs. A job that has a result to keep finishes, and its action is yielded."""
        self.queue = [job for job in self.queue if job not in jobs]
        for job in jobs:
            try:
                job.task.work.throw(Stopped())
            except StopIteration as end:
                yield end.value
            except Stopped:
                continue
