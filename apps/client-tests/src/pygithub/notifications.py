import json

from connect import connect

repo = connect().get_repo("acme/widgets")
dee = connect("dee-classic").get_user()


def unread():
    return sorted([thread.subject.title, thread.reason] for thread in dee.get_notifications())


for title in ["First", "Second"]:
    repo.create_issue(title, "What do you think, @dee?")

steps = [unread()]
thread = next(each for each in dee.get_notifications() if each.subject.title == "First")
body = thread.get_issue().body
thread.mark_as_read()
steps.append(unread())
dee.mark_notifications_as_read()
steps.append(unread())
print(json.dumps({"body": body, "steps": steps}))
