@echo off
rem Runs the command on the Node inside Parlour.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0Parlour.exe" "%~dp0resources\app.asar\out\main\crozzle.cjs" %*
exit /b %errorlevel%
