; For one user, with no administrator, or for all users. installer.py defines the names in capitals.
; The player's data is in $LOCALAPPDATA\Hangman, which nothing here touches.
Unicode true
ManifestDPIAware true
; It asks for an administrator only once "everyone" is chosen. MultiUser.nsh would ask at the start.
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hangman"
; Windows 10, version 1809: the oldest that Qt runs on.
!define OLDEST_BUILD 17763
; Exit statuses. The last two are Windows' own numbers for these errors.
!define STILL_OPEN 3
!define NEEDS_ADMINISTRATOR 740
!define OLD_WINDOWS 1150

Var GivenFolder
Var EveryoneButton
Var ForEveryone
Var AskedForEveryone

Name "Hangman"
OutFile "${OUTPUT}"
BrandingText "Hangman ${VERSION}"
!uninstfinalize '"${PYTHON}" signing.py "%1"' = 0

!define MUI_ICON "hangman.ico"
!define MUI_UNICON "hangman.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Hangman.exe"
Page custom AskWhomFor TakeWhomFor
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_PAGE_CUSTOMFUNCTION_SHOW OfferToPlay
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Hangman"
VIAddVersionKey /LANG=0 "FileDescription" "Hangman"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"

!define IsAdministrator `"" IsAdministrator ""`
!macro _IsAdministrator _a _b _t _f
  UserInfo::GetAccountType
  Pop $0
  !insertmacro _== $0 "Admin" `${_t}` `${_f}`
!macroend

!macro Stop STATUS
  SetErrorLevel ${STATUS}
  Quit
!macroend

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(close_the_game)" /SD IDCANCEL IDCANCEL`
      !insertmacro Stop ${STILL_OPEN}
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForTheGame
  !insertmacro WaitUntilClosed "Hangman.exe"
  !insertmacro WaitUntilClosed "hangman-cli.exe"
!macroend

; By name, since the folder may be one that holds other things.
!macro RemoveTheProgram
  !insertmacro WaitForTheGame
  ${If} ${FileExists} "$INSTDIR\_internal\hangman_gui\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Hangman.exe"
  Delete "$INSTDIR\hangman-cli.exe"
!macroend

!macro Claim SUFFIX TYPE TITLE
  WriteRegStr SHCTX "Software\Classes\${SUFFIX}" "" "${TYPE}"
  WriteRegStr SHCTX "Software\Classes\${TYPE}" "" "${TITLE} (Hangman)"
  WriteRegStr SHCTX "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\Hangman.exe,0"
  WriteRegStr SHCTX "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\Hangman.exe" "%1"'
!macroend

!macro Release SUFFIX TYPE
  DeleteRegKey SHCTX "Software\Classes\${TYPE}"
  ReadRegStr $0 SHCTX "Software\Classes\${SUFFIX}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey SHCTX "Software\Classes\${SUFFIX}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

!macro RemoveEverything
  !insertmacro RemoveTheProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Hangman.lnk"
  !insertmacro Release ".hangman" "Hangman.Homework"
  !insertmacro Release ".hangman-result" "Hangman.Results"
  !insertmacro TellExplorer
  DeleteRegKey SHCTX "${LISTED}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(oldest_windows)" /SD IDOK
    !insertmacro Stop ${OLD_WINDOWS}
  ${EndIf}
  SetRegView 64
  StrCpy $GivenFolder $INSTDIR

  ; Unless an option says otherwise, an upgrade is for whom the last install was.
  ReadRegStr $1 HKCU "${LISTED}" "InstallLocation"
  ReadRegStr $2 HKLM "${LISTED}" "InstallLocation"
  ${If} $1 == ""
  ${AndIf} $2 != ""
    StrCpy $ForEveryone ${BST_CHECKED}
  ${EndIf}
  ${GetParameters} $1
  ClearErrors
  ${GetOptions} $1 "/CurrentUser" $2
  ${IfNot} ${Errors}
    StrCpy $ForEveryone ${BST_UNCHECKED}
  ${EndIf}
  ClearErrors
  ${GetOptions} $1 "/AllUsers" $2
  ${IfNot} ${Errors}
    StrCpy $ForEveryone ${BST_CHECKED}
    StrCpy $AskedForEveryone 1
  ${EndIf}

  ${If} ${Silent}
  ${AndIf} $ForEveryone = ${BST_CHECKED}
  ${AndIfNot} ${IsAdministrator}
    !insertmacro Stop ${NEEDS_ADMINISTRATOR}
  ${EndIf}
  Call ChoosePlaces
FunctionEnd

; The registry's root, the Start menu and the folder.
Function ChoosePlaces
  ${If} $ForEveryone = ${BST_CHECKED}
    SetShellVarContext all
    StrCpy $INSTDIR "$PROGRAMFILES64\Hangman"
  ${Else}
    SetShellVarContext current
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Hangman"
  ${EndIf}
  ReadRegStr $0 SHCTX "${LISTED}" "InstallLocation"
  ${If} $GivenFolder != ""
    StrCpy $INSTDIR $GivenFolder
  ${ElseIf} $0 != ""
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Function AskWhomFor
  ${If} $AskedForEveryone = 1
  ${AndIf} ${IsAdministrator}
    Abort
  ${EndIf}
  !insertmacro MUI_HEADER_TEXT "$(whom_for)" ""
  nsDialogs::Create 1018
  Pop $0
  nsDialogs::SetRTL $(^RTL)
  ${NSD_CreateFirstRadioButton} 0 10u 100% 20u "$(only_me)"
  Pop $1
  ${NSD_CreateAdditionalRadioButton} 0 32u 100% 20u "$(everyone)"
  Pop $EveryoneButton
  ${NSD_CreateLabel} 0 -24u 100% 24u "$(oldest_windows)"
  Pop $0
  ${If} $ForEveryone = ${BST_CHECKED}
    StrCpy $1 $EveryoneButton
  ${EndIf}
  ${NSD_Check} $1
  ${NSD_SetFocus} $1
  nsDialogs::Show
FunctionEnd

Function TakeWhomFor
  ${NSD_GetState} $EveryoneButton $ForEveryone
  Call ChoosePlaces
  ${If} $ForEveryone = ${BST_CHECKED}
  ${AndIfNot} ${IsAdministrator}
    ClearErrors
    ExecShell "runas" "$EXEPATH" "/AllUsers /D=$INSTDIR"
    ${If} ${Errors}
      Abort ; No administrator agreed, so the question stays.
    ${EndIf}
    Quit
  ${EndIf}
FunctionEnd

; Started from here, the game would run as the administrator, and save in that account.
Function OfferToPlay
  ${If} $ForEveryone = ${BST_CHECKED}
    ${NSD_Uncheck} $mui.FinishPage.Run
    ShowWindow $mui.FinishPage.Run ${SW_HIDE}
  ${EndIf}
FunctionEnd

; This user's own copy would hide the one for everyone.
Function RemoveOwnCopy
  Push $INSTDIR
  SetShellVarContext current
  ReadRegStr $0 HKCU "${LISTED}" "InstallLocation"
  ${If} $0 != ""
    StrCpy $INSTDIR $0
    !insertmacro RemoveEverything
  ${EndIf}
  SetShellVarContext all
  Pop $INSTDIR
FunctionEnd

Section
  ${If} $ForEveryone = ${BST_CHECKED}
    !insertmacro WaitForTheGame
    Call RemoveOwnCopy
  ${EndIf}
  ; An older version's libraries must not stay beside the new ones.
  !insertmacro RemoveTheProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateShortcut "$SMPROGRAMS\Hangman.lnk" "$INSTDIR\Hangman.exe" "" "" "" "" "" "$(summary)"
  !insertmacro Claim ".hangman" "Hangman.Homework" "$(homework)"
  !insertmacro Claim ".hangman-result" "Hangman.Results" "$(results)"
  !insertmacro TellExplorer

  WriteRegStr SHCTX "${LISTED}" "DisplayName" "Hangman"
  WriteRegStr SHCTX "${LISTED}" "DisplayVersion" "${VERSION}"
  WriteRegStr SHCTX "${LISTED}" "DisplayIcon" "$INSTDIR\Hangman.exe,0"
  WriteRegStr SHCTX "${LISTED}" "Publisher" "The Hangman developers"
  WriteRegStr SHCTX "${LISTED}" "InstallLocation" "$INSTDIR"
  WriteRegStr SHCTX "${LISTED}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${LISTED}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${LISTED}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD SHCTX "${LISTED}" "NoModify" 1
  WriteRegDWORD SHCTX "${LISTED}" "NoRepair" 1
SectionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${LISTED}" "InstallLocation"
  ${If} $0 == $INSTDIR
    SetShellVarContext all
    ${IfNot} ${IsAdministrator}
      ${IfNot} ${Silent}
        ExecShell "runas" "$INSTDIR\uninstall.exe"
      ${EndIf}
      !insertmacro Stop ${NEEDS_ADMINISTRATOR}
    ${EndIf}
  ${EndIf}
FunctionEnd

Section "Uninstall"
  !insertmacro RemoveEverything
SectionEnd
