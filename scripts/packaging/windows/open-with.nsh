; Lists Parlour under "Open with" for CSV and TXT, and leaves the default of each as it is.
!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Parlour.File\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHCTX "Software\Classes\.csv\OpenWithProgids" "Parlour.File" ""
  WriteRegStr SHCTX "Software\Classes\.txt\OpenWithProgids" "Parlour.File" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.csv\OpenWithProgids" "Parlour.File"
  DeleteRegValue SHCTX "Software\Classes\.txt\OpenWithProgids" "Parlour.File"
  DeleteRegKey SHCTX "Software\Classes\Parlour.File"
!macroend
