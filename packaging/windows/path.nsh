; Puts Tare on the PATH and takes it off, in place of CPack's script. NSIS reads a value of more than 1,024 characters as
; empty, and that script can then replace the whole PATH. So the text stays in a buffer of our own.

!include LogicLib.nsh
!include WinMessages.nsh

!define SYSTEM_PATH 'p -2147483646, w "SYSTEM\CurrentControlSet\Control\Session Manager\Environment", w "Path"' ; HKLM
!define USER_PATH 'p -2147483647, w "Environment", w "Path"' ; HKCU

; Leaves ";PATH;" in the buffer $R0, the address of the PATH itself in $R1, an error code in $R2, and in $R3 the address
; of Tare's entry or 0.
!macro ReadPath where
  System::Alloc 140000 ; zeroed
  Pop $R0
  System::Call 'kernel32::lstrcatW(p R0, w ";")'
  IntPtrOp $R1 $R0 + 2
  ; The flags take either type of string, and leave each %VARIABLE% as it is.
  System::Call 'advapi32::RegGetValueW(${where}, i 0x10000006, p 0, p R1, *i 131072) i .R2'
  ${IfThen} $R2 = 2 ${|} StrCpy $R2 0 ${|} ; there is no PATH yet
  System::Call 'kernel32::lstrlenW(p R1) i .R3'
  ${If} $R3 > 0
    System::Call 'kernel32::lstrcatW(p R0, w ";")'
  ${EndIf}
  StrCpy $R3 ";$INSTDIR\bin;"
  System::Call 'shlwapi::StrStrIW(p R0, w R3) p .R3'
!macroend

!macro WritePath where
  System::Call 'kernel32::lstrlenW(p R1) i .R4'
  IntOp $R4 $R4 + 1
  IntOp $R4 $R4 * 2
  System::Call 'advapi32::RegSetKeyValueW(${where}, i 2, p R1, i R4) i .R2' ; REG_EXPAND_SZ
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=5000
!macroend

!macro AddEntry where
  !insertmacro ReadPath '${where}'
  ${If} $R2 = 0
  ${AndIf} $R3 P= 0
    StrCpy $R4 "$INSTDIR\bin"
    System::Call 'kernel32::lstrcatW(p R0, w R4)'
    !insertmacro WritePath '${where}'
  ${EndIf}
  System::Free $R0
  ${If} $R2 <> 0
    MessageBox MB_OK|MB_ICONEXCLAMATION "The PATH was left as it is (error $R2). Add $INSTDIR\bin to it yourself." /SD IDOK
  ${EndIf}
!macroend

!macro RemoveEntry where
  !insertmacro ReadPath '${where}'
  ${If} $R2 = 0
  ${AndIf} $R3 P<> 0
    StrLen $R4 ";$INSTDIR\bin"
    IntOp $R4 $R4 * 2
    IntPtrOp $R4 $R3 + $R4 ; what follows the entry
    System::Call 'kernel32::lstrlenW(p R4) i .R5'
    IntOp $R5 $R5 + 1
    IntOp $R5 $R5 * 2
    System::Call 'kernel32::RtlMoveMemory(p R3, p R4, p R5)'
    System::Call 'kernel32::lstrlenW(p R1) i .R4'
    IntOp $R4 $R4 * 2
    IntPtrOp $R4 $R0 + $R4 ; the last semicolon
    System::Call '*$R4(&i2 0)'
    !insertmacro WritePath '${where}'
  ${EndIf}
  System::Free $R0
!macroend

; The variables are the answers to CPack's page of options.
!macro AddTareToPath
  ${If} $ADD_TO_PATH_ALL_USERS == 1
    !insertmacro AddEntry '${SYSTEM_PATH}'
  ${ElseIf} $ADD_TO_PATH_CURRENT_USER == 1
    !insertmacro AddEntry '${USER_PATH}'
  ${EndIf}
  StrCpy $DO_NOT_ADD_TO_PATH 1 ; keeps CPack's script out
!macroend

!macro RemoveTareFromPath
  !insertmacro RemoveEntry '${SYSTEM_PATH}'
  !insertmacro RemoveEntry '${USER_PATH}'
!macroend
