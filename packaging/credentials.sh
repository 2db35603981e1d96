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

# Public authorities issue keys only in hardware or in a signing service, so signtool goes through Azure's.
for_windows() {
    nuget install Microsoft.ArtifactSigning.Client -ExcludeVersion -OutputDirectory "$RUNNER_TEMP"
    local plugin="$RUNNER_TEMP\\Microsoft.ArtifactSigning.Client\\bin\\x64\\Azure.CodeSigning.Dlib.dll"
    local account="$RUNNER_TEMP/signing.json"
    printf '%s\n' "$WINDOWS_SIGNING_ACCOUNT" >"$account"
    printf '%s\n' "AZURE_TENANT_ID=$AZURE_TENANT_ID" "AZURE_CLIENT_ID=$AZURE_CLIENT_ID" \
        "AZURE_CLIENT_SECRET=$AZURE_CLIENT_SECRET" \
        "TARE_SIGNTOOL_ARGUMENTS=/dlib \"$plugin\" /dmdf \"$account\" /tr http://timestamp.acs.microsoft.com /td SHA256" \
        >>"$GITHUB_ENV"
}

if [[ $RUNNER_OS == macOS && -n ${APPLE_CERTIFICATE:-} ]]; then
    for_macos
elif [[ $RUNNER_OS == Windows && -n ${WINDOWS_SIGNING_ACCOUNT:-} ]]; then
    for_windows
fi
