"""Where a new process keeps what it compiles."""


def cache_in(folder):
    """Environment variables, for Unix and for Windows."""
    return dict.fromkeys(("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(folder))
