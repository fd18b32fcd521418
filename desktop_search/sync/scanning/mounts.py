"""Where other file systems begin."""

import os
import sys

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "9p", "fuse.", "ceph", "vboxsf", "virtiofs")


def mount_points() -> dict[bytes, bool]:
    """Each with whether other computers can change what is in it. This asks none of them."""
    if sys.platform == "win32":
        # There a mount point is a junction, which we do not enter, and a share has a path that shows it.
        return {}
    import psutil

    return {
        os.fsencode(mount.mountpoint): mount.fstype.startswith(_NETWORK_FILE_SYSTEMS)
        for mount in psutil.disk_partitions(all=True)
    }
