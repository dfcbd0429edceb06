@echo off
py -3 "%~dp0install.py" dev && "%~dp0..\.venv\Scripts\python.exe" "%~dp0check.py" %*
