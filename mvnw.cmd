@echo off
rem Runs an installed Maven 3.8 or later. Without one, it downloads Maven from Apache's release archive, once.
setlocal

set "major=0"
set "minor=0"
for /f "tokens=3,4 delims=. " %%a in ('call mvn --batch-mode --version 2^>nul ^| findstr /c:"Apache Maven"') do (
  set "major=%%a"
  set "minor=%%b"
)
if %major% GTR 3 goto installed
if %major% EQU 3 if %minor% GEQ 8 goto installed

for /f "usebackq eol=# tokens=1,* delims==" %%a in ("%~dp0.mvn\wrapper\maven-wrapper.properties") do set "%%a=%%b"
if defined MVNW_ARCHIVE_URL set "archiveUrl=%MVNW_ARCHIVE_URL%"
if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "downloads=%MAVEN_USER_HOME%\wrapper\dists"
set "name=apache-maven-%mavenVersion%"
set "maven=%downloads%\%name%\bin\mvn.cmd"
if exist "%maven%" goto run

set "url=%archiveUrl%/%mavenVersion%/binaries/%name%-bin.zip"
echo mvnw: downloading %url% 1>&2
rem Windows PowerShell cannot load Get-FileHash from the module path that PowerShell 7 passes down.
set "PSModulePath="
powershell -NoProfile -Command ^
  "$ErrorActionPreference = 'Stop'; $ProgressPreference = 'SilentlyContinue';" ^
  "$scratch = New-Item -ItemType Directory -Path (Join-Path $env:downloads ([IO.Path]::GetRandomFileName()));" ^
  "try { $zip = Join-Path $scratch 'maven.zip'; Invoke-WebRequest -UseBasicParsing $env:url -OutFile $zip;" ^
  "if ((Get-FileHash $zip -Algorithm SHA512).Hash -ne $env:zipSha512) { throw 'The download has the wrong checksum.' };" ^
  "Expand-Archive $zip $scratch; Move-Item (Join-Path $scratch $env:name) $env:downloads }" ^
  "finally { Remove-Item -Recurse -Force $scratch }"
if errorlevel 1 (
  echo mvnw: could not download Maven. Install Maven 3.8 or later, and try again. 1>&2
  exit /b 1
)

:run
call "%maven%" %*
exit /b %errorlevel%

:installed
rem Without quotes: a script that is found on the PATH by a quoted name cannot tell its own folder, and Maven needs that.
call mvn %*
exit /b %errorlevel%
