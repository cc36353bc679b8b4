<!-- An invented timetable. The same flights leave every day on every route, and the fares are for one seat. -->
<domain>
  <settings><hide>timetable</hide></settings>
  <initialstate>
    <!-- NAME(airline, departure, fare in dollars, stops) -->
    <variable id="timetable">
      <value>[
        F1(Delta Airlines,09:15,220,no), F2(Delta Airlines,13:30,265,no), F3(Delta Airlines,18:40,185,1),
        F4(United Airlines,07:05,240,no), F5(United Airlines,12:20,205,1), F6(United Airlines,17:35,255,no),
        F7(American Airlines,08:10,235,1), F8(American Airlines,14:45,280,no), F9(American Airlines,20:15,175,1),
        F10(Southwest Airlines,06:30,160,2), F11(Southwest Airlines,11:50,195,1), F12(Southwest Airlines,19:25,170,1),
        F13(Alaska Airlines,08:45,250,no), F14(Alaska Airlines,15:10,230,1), F15(Alaska Airlines,21:30,190,no)
      ]</value>
    </variable>
  </initialstate>
</domain>
