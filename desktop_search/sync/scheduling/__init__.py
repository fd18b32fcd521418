"""Decides what is done next. Nothing here touches a disk, a process or a clock."""
