#!/usr/bin/env bash
# For GitHub's runners: puts the repository's secrets, if it has any, where signing finds them. See docs/packaging.md.
set -euo pipefail

certificate=$RUNNER_TEMP/certificate.p12
trap 'rm -f "$certificate"' EXIT

for_macos() {
    local keychain=$RUNNER_TEMP/signing.keychain-db password
    password=$(uuidgen)
    base64 --decode <<<"$APPLE_CERTIFICATE" >"$certificate"
    security create-keychain -p "$password" "$keychain"
    security set-keychain-settings "$keychain" # no locking after five minutes
    security unlock-keychain -p "$password" "$keychain"
    security import "$certificate" -k "$keychain" -P "$APPLE_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
    security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
    security list-keychains -d user -s "$keychain"
    security default-keychain -d user -s "$keychain"
    echo "TARE_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
    if [[ -n ${APPLE_ID:-} ]]; then
        xcrun notarytool store-credentials tare --keychain "$keychain" \
            --apple-id "$APPLE_ID" --password "$APPLE_ID_PASSWORD" --team-id "$APPLE_TEAM_ID"
        printf '%s\n' TARE_NOTARY_PROFILE=tare "TARE_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
    fi
}

for_windows() {
    base64 --decode <<<"$WINDOWS_CERTIFICATE" >"$certificate"
    certutil -f -user -p "$WINDOWS_CERTIFICATE_PASSWORD" -importpfx "$certificate" NoRoot
    echo "TARE_SIGNTOOL_ARGUMENTS=/a /tr http://timestamp.digicert.com /td SHA256" >>"$GITHUB_ENV"
}

if [[ $RUNNER_OS == macOS && -n ${APPLE_CERTIFICATE:-} ]]; then
    for_macos
elif [[ $RUNNER_OS == Windows && -n ${WINDOWS_CERTIFICATE:-} ]]; then
    for_windows
fi
