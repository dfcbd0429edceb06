@echo off
call "%~dp0python.cmd" "%~dp0install.py" dev
if %errorlevel% equ 0 "%~dp0..\.venv\Scripts\python.exe" "%~dp0check.py" %*
