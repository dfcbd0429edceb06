@echo off
rem Starts Game Night, installing it into .venv first if need be. Arguments go to gamenight.
setlocal
call "%~dp0python.cmd" "%~dp0install.py"
if %errorlevel% equ 0 "%~dp0..\.venv\Scripts\python.exe" -m gamenight %*
set code=%errorlevel%
rem A double click gives no arguments, and its window would close before an error could be read.
if %code% neq 0 if "%~1"=="" pause
exit /b %code%
