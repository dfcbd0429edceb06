@echo off
rem Builds a Game Night that needs no Python, for this system, into dist.
setlocal
call "%~dp0python.cmd" "%~dp0install.py" build
if %errorlevel% equ 0 "%~dp0..\.venv\Scripts\python.exe" "%~dp0build.py" %*
set code=%errorlevel%
rem A double click gives no arguments, and its window would close before an error could be read.
if %code% neq 0 if "%~1"=="" pause
exit /b %code%
