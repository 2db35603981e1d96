@echo off
rem Windows has this in place of ./dev.
rem Started from PowerShell 7, Windows PowerShell would inherit a path on which it finds none of its own modules.
setlocal
set "PSModulePath="
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\windows\dev.ps1" %*
