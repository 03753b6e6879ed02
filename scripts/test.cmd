@echo off
rem Sets up, then runs the tests on every core. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd requirements-dev.txt || exit /b 1
.venv\Scripts\python.exe -m pytest --numprocesses auto --dist worksteal %*
exit /b %errorlevel%
