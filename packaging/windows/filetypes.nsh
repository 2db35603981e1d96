; Offers Tare for checkpoints, and makes it the default of those types that have none.

!include LogicLib.nsh

!define TARE_TYPE "Tare.Checkpoint"
!define TARE_COMMAND '"$INSTDIR\bin\tare-gui.exe" "%1"'
; Python's own .pth files are text, and Windows goes by the name alone. So they get an entry in their menu, and a
; double click is left as it is.
!define TARE_PTH_VERB "Software\Classes\SystemFileAssociations\.pth\shell\Tare"

!macro ForEachExtension action
  !insertmacro ${action} ".safetensors"
  !insertmacro ${action} ".sft"
  !insertmacro ${action} ".ckpt"
  !insertmacro ${action} ".pt"
!macroend

!macro AddExtension extension
  WriteRegStr SHCTX "Software\Classes\${extension}\OpenWithProgids" "${TARE_TYPE}" ""
  ReadRegStr $R0 HKCR "${extension}" ""
  ${If} $R0 == ""
    WriteRegStr SHCTX "Software\Classes\${extension}" "" "${TARE_TYPE}"
  ${EndIf}
!macroend

!macro RemoveExtension extension
  ReadRegStr $R0 SHCTX "Software\Classes\${extension}" ""
  ${If} $R0 == "${TARE_TYPE}"
    DeleteRegValue SHCTX "Software\Classes\${extension}" ""
  ${EndIf}
  DeleteRegValue SHCTX "Software\Classes\${extension}\OpenWithProgids" "${TARE_TYPE}"
  DeleteRegKey /ifnosubkeys /ifnovalues SHCTX "Software\Classes\${extension}\OpenWithProgids"
  DeleteRegKey /ifnosubkeys /ifnovalues SHCTX "Software\Classes\${extension}"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

!macro AddFileTypes
  WriteRegStr SHCTX "Software\Classes\${TARE_TYPE}" "" "Model checkpoint"
  WriteRegStr SHCTX "Software\Classes\${TARE_TYPE}\DefaultIcon" "" "$INSTDIR\bin\tare-gui.exe,0"
  WriteRegStr SHCTX "Software\Classes\${TARE_TYPE}\shell\open\command" "" '${TARE_COMMAND}'
  !insertmacro ForEachExtension AddExtension
  WriteRegStr SHCTX "${TARE_PTH_VERB}" "" "Open with Tare"
  WriteRegStr SHCTX "${TARE_PTH_VERB}" "NeverDefault" ""
  WriteRegStr SHCTX "${TARE_PTH_VERB}\command" "" '${TARE_COMMAND}'
  !insertmacro TellExplorer
!macroend

!macro RemoveFileTypes
  !insertmacro ForEachExtension RemoveExtension
  DeleteRegKey SHCTX "Software\Classes\${TARE_TYPE}"
  DeleteRegKey SHCTX "${TARE_PTH_VERB}"
  !insertmacro TellExplorer
!macroend
