# What dev.cmd runs: installs the toolchain on first use, then builds, runs, tests or packages Tare.
# It keeps to Windows PowerShell 5.1, which every Windows has.
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue' # drawing it slows a download tenfold
$root = Split-Path (Split-Path $PSScriptRoot)

$usage = @'
Usage: dev COMMAND

  run [ARGUMENTS]    build, then open the window; with arguments, run the command line
  build              build build\bin\tare.exe and build\bin\tare-gui.exe
  test               build and run all tests
  package [cuda]     write the installer and the zip into build\packages
'@

function Stop-With([string]$Message) {
    [Console]::Error.WriteLine("dev: $Message")
    exit 1
}

# PowerShell goes on after a program has failed.
function Invoke-Checked([string]$Program, [string[]]$Words) {
    & $Program @Words | Out-Host
    if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
}

function Get-Micromamba([string]$Folder) {
    if (Get-Command micromamba -CommandType Application -ErrorAction SilentlyContinue) { return 'micromamba' }
    $program = Join-Path $Folder 'micromamba.exe'
    $env:MAMBA_ROOT_PREFIX = Join-Path $Folder 'mamba'
    if (Test-Path $program) { return $program }
    $url = 'https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-win-64'
    New-Item -ItemType Directory -Force $Folder | Out-Null
    Invoke-WebRequest -UseBasicParsing "$url.sha256" -OutFile "$program.sha256"
    Invoke-WebRequest -UseBasicParsing $url -OutFile "$program.part"
    if ((Get-FileHash "$program.part").Hash -ne (-split (Get-Content -Raw "$program.sha256"))[0]) {
        Remove-Item "$program.part"
        Stop-With "$url does not have the expected SHA-256, so it was deleted. Try again, or install micromamba yourself."
    }
    Move-Item "$program.part" $program
    return $program
}

# Installs it unless it is up to date, and returns its folder. That is a short one, since Qt's and libtorch's headers
# come near the limit of 260 characters.
function Get-Environment([string]$Name) {
    $file = Join-Path $PSScriptRoot "$Name.yml"
    $folder = Join-Path $env:LOCALAPPDATA 'tare-dev'
    $prefix = Join-Path $folder (Get-FileHash $file).Hash.Substring(0, 8)
    if (-not (Test-Path (Join-Path $prefix 'environment.yml'))) {
        Write-Host "dev: installing $Name.yml into $prefix"
        if (Test-Path $prefix) { Remove-Item -Recurse -Force $prefix }
        Invoke-Checked (Get-Micromamba $folder) @('env', 'create', '--quiet', '--yes', '--prefix', $prefix, '--file', $file)
        Copy-Item $file (Join-Path $prefix 'environment.yml')
    }
    return $prefix
}

# clang-cl needs Microsoft's headers, libraries and linker.
function Enter-VisualStudio {
    if ($env:VSCMD_ARG_TGT_ARCH -eq 'x64') { return }
    $finder = Join-Path ${env:ProgramFiles(x86)} 'Microsoft Visual Studio\Installer\vswhere.exe'
    $studio = if (Test-Path $finder) {
        & $finder -latest -products '*' -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath
    }
    if (-not $studio) { Stop-With 'install the Build Tools for Visual Studio 2022, with "Desktop development with C++".' }
    & (Join-Path $studio 'Common7\Tools\Launch-VsDevShell.ps1') -Arch amd64 -HostArch amd64 -SkipAutomaticLocation | Out-Null
}

function Enter-Environment {
    Enter-VisualStudio
    $prefix = Get-Environment 'environment'
    $folders = @($prefix) + ('Library\bin', 'Scripts', 'NSIS' | ForEach-Object { Join-Path $prefix $_ })
    $env:PATH = ($folders + $env:PATH) -join [IO.Path]::PathSeparator
    $env:CMAKE_PREFIX_PATH = Join-Path $prefix 'Library'
    $env:PYTHONUTF8 = '1'
}

function Invoke-Build([string]$Preset, [string]$Folder, [string]$Target) {
    Push-Location $root
    # A build folder that was configured against other libraries starts again.
    $libraries = "$env:CMAKE_PREFIX_PATH;$env:TARE_TORCH"
    $note = Join-Path $Folder 'libraries.txt'
    if (-not (Test-Path $note) -or (Get-Content $note) -ne $libraries) {
        Invoke-Checked cmake @('--preset', $Preset, '--fresh', '--log-level=WARNING')
        Set-Content $note $libraries
    }
    Invoke-Checked cmake @('--build', '--preset', $Preset, '--target', $Target)
    Pop-Location
}

function Invoke-Package([bool]$WithCuda) {
    $preset, $folder = 'windows', 'build'
    if ($WithCuda) {
        $env:CONDA_OVERRIDE_CUDA = '12.9' # the solver need not find a driver here
        $env:TARE_TORCH = (Join-Path (Get-Environment 'cuda') 'Library').Replace('\', '/')
        $preset, $folder = 'windows-cuda', 'build-cuda'
    }
    Invoke-Build $preset $folder 'installed-parts'
    Invoke-Checked cpack @('--config', (Join-Path $root "$folder\CPackConfig.cmake"))
    Remove-Item -Recurse -Force (Join-Path $root 'build\packages\_CPack_Packages')
}

$command = $args | Select-Object -First 1
$rest = @($args | Select-Object -Skip 1)
if ($command -ne 'run' -and "$args" -notin 'build', 'test', 'package', 'package cuda') {
    Write-Host $usage
    exit $(if ("$args" -in '', 'help', '-h', '--help') { 0 } else { 2 })
}

Enter-Environment
switch ($command) {
    'build' { Invoke-Build 'windows' 'build' 'all' }
    'package' { Invoke-Package ($rest.Count -gt 0) }
    'run' {
        $program = if ($rest.Count -gt 0) { 'tare' } else { 'tare-gui' }
        Invoke-Build 'windows' 'build' $program
        & (Join-Path $root "build\bin\$program.exe") @rest
        exit $LASTEXITCODE
    }
    'test' {
        Invoke-Build 'windows' 'build' 'all'
        Set-Location $root
        Invoke-Checked ctest @('--preset', 'windows', '--parallel', '2')
        Invoke-Checked python @('-m', 'pytest', '--numprocesses', '2')
    }
}
