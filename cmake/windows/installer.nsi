; Installs for this user alone, so it needs no administrator. package.cmake defines VERSION, FOLDER and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Stepscope
OutFile "${OUT}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stepscope"
InstallDir "$LOCALAPPDATA\Programs\Stepscope"
InstallDirRegKey HKCU "${KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=1033 ProductName Stepscope
VIAddVersionKey /LANG=1033 FileDescription "Stepscope's installer"
VIAddVersionKey /LANG=1033 FileVersion "${VERSION}"
VIAddVersionKey /LANG=1033 LegalCopyright "Copyright 2026 The Stepscope authors"

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh
!define MUI_ICON "../../resources/windows/stepscope.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\stepscope.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Reads the user's PATH into $0, and sets $1 to 1 if it may be written back. NSIS reads one that is too long for its
; strings as empty, and writing that back would lose it.
!macro READ_PATH
    ReadRegStr $0 HKCU Environment Path
    StrLen $2 "$0;;;$INSTDIR\bin"
    StrCpy $1 1
    ${If} $2 >= 1000
        StrCpy $1 0
    ${ElseIf} $0 == ""
        ; Only if there is truly none, or it holds no more than its terminator.
        System::Call 'advapi32::RegGetValueW(p 0xFFFFFFFF80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r3) i .r2'
        ${If} $2 <> 2
        ${AndIf} $3 > 4
            StrCpy $1 0
        ${EndIf}
    ${EndIf}
!macroend

!macro WRITE_PATH text
    WriteRegExpandStr HKCU Environment Path "${text}"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Section Stepscope
    SectionIn RO
    SetOutPath $INSTDIR
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS ; where the shortcut starts it
    CreateShortcut "$SMPROGRAMS\Stepscope.lnk" "$INSTDIR\bin\stepscope.exe"
    WriteRegStr HKCU "${KEY}" DisplayName Stepscope
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\bin\stepscope.exe"
    WriteRegStr HKCU "${KEY}" Publisher "The Stepscope authors"
    WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section "Add it to your PATH, for terminals"
    !insertmacro READ_PATH
    ${WordReplace} ";$0;" ";$INSTDIR\bin;" "" "+" $2
    ${If} $2 != ";$0;"
        DetailPrint "It is on your PATH already."
    ${ElseIf} $1 == 0
        MessageBox MB_OK "Your PATH is too long for this installer to change safely. Add $INSTDIR\bin to it yourself." /SD IDOK
    ${ElseIf} $0 == ""
        !insertmacro WRITE_PATH "$INSTDIR\bin"
    ${Else}
        !insertmacro WRITE_PATH "$0;$INSTDIR\bin"
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro READ_PATH
    ${WordReplace} ";$0;" ";$INSTDIR\bin;" ";" "+" $2
    ${If} $1 == 1
    ${AndIf} $2 != ";$0;"
        StrCpy $2 $2 -1 1
        !insertmacro WRITE_PATH $2
    ${EndIf}
    !include "${FOLDER}/../removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Stepscope.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
