@echo off
rem Sets everything up, then starts Life Studio with the given arguments.
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\lifestudio.exe" %*
exit /b %errorlevel%
