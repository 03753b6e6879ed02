@echo off
rem Sets up, then runs tests on every core: all but the long ones, unless pytest is given arguments.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd requirements-dev.txt || exit /b 1
set "quick="
if "%~1"=="" set quick=-m "not long"
.venv\Scripts\python.exe -m pytest --numprocesses auto --dist worksteal %quick% %*
exit /b %errorlevel%
