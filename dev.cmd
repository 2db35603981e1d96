@echo off
rem Windows has this in place of ./dev.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0packaging\windows\dev.ps1" %*
