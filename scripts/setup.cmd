@echo off
rem Makes .venv and installs Life Studio in it, with the named extras (test, check).
rem It does nothing if all is in place, and it writes only to standard error.
setlocal
set "found="
if defined PYTHON call :try "%PYTHON%"
for %%P in (py python python3) do if not defined found call :try %%P
if not defined found (
    echo Life Studio needs Python 3.11 or later. 1>&2
    exit /b 1
)
call %found% "%~dp0make_venv.py" %* 1>&2
exit /b %errorlevel%

:try
call %1 -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 set found=%1
exit /b 0
