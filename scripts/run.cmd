@echo off
py -3 "%~dp0install.py" && "%~dp0..\.venv\Scripts\python.exe" -m gamenight %*
