import io
import json
import tarfile
import time

import requests
from connect import connect

org = connect().get_organization("acme")
migration = org.create_migration(["vault"], lock_repositories=True)
while migration.get_status() in ("pending", "exporting"):
    time.sleep(0.1)

download = requests.get(migration.get_archive_url())
download.raise_for_status()
files = tarfile.open(fileobj=io.BytesIO(download.content)).getnames()
migration.unlock_repo("vault")
migration.delete()
print(json.dumps({"states": [each.state for each in org.get_migrations()], "files": files}))
