import re

from gridarium.publish.manual import manual_files


def test_every_link_in_the_manual_leads_to_a_page_and_a_heading_that_exist():
    files = {path.removeprefix("manual/"): content for path, content in manual_files("app").items()}
    links = [
        (name, target or name, anchor)
        for name in files
        if name.endswith(".html")
        for target, anchor in re.findall(
            r'(?:href|src)="([\w.-]*)(?:#([^"]*))?"', files[name].decode()
        )
    ]
    assert len(links) > 50
    broken = [
        (name, target, anchor)
        for name, target, anchor in links
        if target not in files or (anchor and f'id="{anchor}"'.encode() not in files[target])
    ]
    assert broken == []
