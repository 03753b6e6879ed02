@echo off
rem Sets up, then runs the bot on Discord if a token is set and opens the playground if not.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd requirements.txt || exit /b 1
.venv\Scripts\python.exe scripts\start_bot.py %*
exit /b %errorlevel%
