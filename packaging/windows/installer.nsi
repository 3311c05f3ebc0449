; For the current user only, so it needs no administrator. Saves are elsewhere, and are never touched.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Parlour Compendium"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ParlourCompendium"
!define MUI_ICON "${STAGE}/compendium.ico"
!define MUI_UNICON "${STAGE}/compendium.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "-I -m compendium"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your saved games will be kept."
!include MUI2.nsh

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only what was installed is removed, whatever folder it is in.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\python311.dll"
  IfErrors 0 closed
    MessageBox MB_RETRYCANCEL "Please close ${NAME} first." /SD IDCANCEL IDRETRY retry
    Abort
  closed:
  !include "${REMOVALS}"
!macroend

Section
  IfFileExists "$INSTDIR\compendium.ico" 0 install
  !insertmacro RemoveProgram
  install:
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\pythonw.exe" "-I -m compendium" "$INSTDIR\compendium.ico"
  CreateShortcut "$DESKTOP\${NAME}.lnk" "$INSTDIR\pythonw.exe" "-I -m compendium" "$INSTDIR\compendium.ico"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\compendium.ico"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
