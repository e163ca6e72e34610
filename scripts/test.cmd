@echo off
rem Sets everything up, then runs the tests with no screen. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd test
if errorlevel 1 exit /b 1
.venv\Scripts\python.exe -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal %*
exit /b %errorlevel%
