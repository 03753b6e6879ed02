@echo off
rem Finds Python 3.11 or later and sets up .venv with it. Usage: scripts\setup REQUIREMENTS_FILE
setlocal
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"

set "PYTHON=py -3"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1 && goto found
set "PYTHON=python"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1 && goto found

echo Club Car needs Python 3.11 or later, and I found none on this machine. 1>&2
echo Install it from https://www.python.org/downloads/ and run this again. 1>&2
exit /b 1

:found
call %PYTHON% "%~dp0setup_venv.py" %*
exit /b %errorlevel%
