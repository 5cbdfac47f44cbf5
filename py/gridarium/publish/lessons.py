"""The lessons' words, as the page shows them."""

import json

from markdown_it import MarkdownIt

from gridarium.learn.course import lessons
from gridarium.publish.sources import Files


def lesson_files() -> Files:
    """The course as JSON, in the shape of `Lesson` in learn/course.js. Its texts are HTML."""
    markdown = MarkdownIt("js-default")
    course = [
        {
            "name": lesson.name,
            "toy": lesson.toy,
            "part": lesson.part,
            "title": lesson.title,
            "text": markdown.render(lesson.text),
            "goal": markdown.renderInline(lesson.goal),
            "hints": list(map(markdown.render, lesson.hints)),
            "answer": lesson.answer,
        }
        for lesson in lessons()
    ]
    return {"lessons.json": json.dumps(course, ensure_ascii=False).encode()}
