; For the current user only, so it needs no administrator. Saves are elsewhere, and are never touched.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define NAME "Parlour Compendium"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ParlourCompendium"
!define MUI_ICON "${STAGE}/compendium.ico"
!define MUI_UNICON "${STAGE}/compendium.ico"
!define KIND "Software\Classes\ParlourCompendium.File"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/welcome.bmp"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${ART}/header.bmp"
!define MUI_WELCOMEPAGE_TITLE "${NAME}"
!define MUI_WELCOMEPAGE_TEXT "Seven games for the whole family.$\r$\n$\r$\nAny games that you have saved are kept.$\r$\n$\r$\n$_CLICK"
!define MUI_FINISHPAGE_RUN "$INSTDIR\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "-I -m compendium"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your saved games will be kept."
!include MUI2.nsh
!include Integration.nsh
!include Win/COM.nsh
!include Win/Propkey.nsh

Name "${NAME}"
BrandingText " "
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

; With the program's own AppUserModelID, so that a pinned shortcut and the window share one button.
!macro Shortcut FILE
  CreateShortcut "${FILE}" "$INSTDIR\pythonw.exe" "-I -m compendium" "$INSTDIR\compendium.ico"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("${FILE}", ${STGM_READWRITE}).r9'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $9 = 0
    ${AndIf} $1 P<> 0
      System::Call 'Oleaut32::SysAllocString(w "${APP_ID}")p.r2'
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r3'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_BSTR},, r2)p.r4'
      ${IPropertyStore::SetValue} $1 '(r3, r4)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("${FILE}", 1)'
      System::Call 'Oleaut32::SysFreeString(p r2)'
      System::Free $3
      System::Free $4
      ${IUnknown::Release} $1 ""
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
!macroend

Section
  IfFileExists "$INSTDIR\compendium.ico" 0 install
  !insertmacro RemoveProgram
  install:
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  !insertmacro Shortcut "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro Shortcut "$DESKTOP\${NAME}.lnk"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\compendium.ico"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  WriteRegStr HKCU "Software\Classes\.parlour" "" "ParlourCompendium.File"
  WriteRegStr HKCU "${KIND}" "" "${NAME} file"
  WriteRegStr HKCU "${KIND}" AppUserModelID "${APP_ID}"
  WriteRegStr HKCU "${KIND}\DefaultIcon" "" "$INSTDIR\compendium.ico"
  WriteRegStr HKCU "${KIND}\shell\open" FriendlyAppName "${NAME}"
  WriteRegStr HKCU "${KIND}\shell\open\command" "" '"$INSTDIR\pythonw.exe" -I -m compendium open "%1"'
  ${NotifyShell_AssocChanged}
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "${KEY}"
  DeleteRegKey HKCU "${KIND}"
  DeleteRegKey HKCU "Software\Classes\.parlour"
  ${NotifyShell_AssocChanged}
SectionEnd
