@echo off
rem Runs its arguments with the first Python that is new enough. Not every installer brings "py".
setlocal
set "check=import sys; sys.exit(sys.hexversion < 0x030B0000)"
set "python=py.exe -3"
%python% -c "%check%" >nul 2>nul
if %errorlevel% equ 0 goto run
set "python=python.exe"
%python% -c "%check%" >nul 2>nul
if %errorlevel% equ 0 goto run
echo Game Night needs Python 3.11 or newer. 1>&2
exit /b 1

:run
%python% %*
exit /b %errorlevel%
