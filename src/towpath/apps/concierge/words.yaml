# What the functions in handlers.py say.
en:
  moment: EEE d MMM, HH:mm {}  # The braces stand for the zone's letters.
  past: That time has passed.
  too_soon: We need {notice_hours:g} hours' notice for a call.
  too_far: We take bookings up to {horizon_days} days ahead.
  closed: We have no calls to offer then.
  off_step: Calls start every {call_minutes} minutes.
  taken: Someone else has booked that time.
  others: "{reason} These are the nearest free times."
  none: "{reason} No other time is free either, so please write to {host}."
  booked: You're booked for **{moment}**. Open the file to add the call to your calendar.
  moved: Your call is now on **{moment}**. Open the file to update your calendar.
  cancelled: Your call on **{moment}** is cancelled. Open the file to update your calendar.
  summary: "Call: {name} and {host}"
  length: "{call_minutes} minutes"
  labels: {name: Name, length: Length, zone: Time zone}
zh:
  moment: M月d日（EEE）HH:mm ZZZZ
  past: 这个时间已经过了。
  too_soon: 通话需要提前 {notice_hours:g} 小时预约。
  too_far: 我们只接受 {horizon_days} 天以内的预约。
  closed: 那个时候没有可约的通话。
  off_step: 通话每 {call_minutes} 分钟一场。
  taken: 这个时间已经被别人约走了。
  others: "{reason}下面是最接近的空档。"
  none: "{reason}目前也没有别的空档，请发邮件到 {host}。"
  booked: 已为你约好 **{moment}** 的通话。打开文件即可加入日历。
  moved: 通话已改到 **{moment}**。打开文件即可更新日历。
  cancelled: 已取消 **{moment}** 的通话。打开文件即可更新日历。
  summary: 通话：{name} 与 {host}
  length: "{call_minutes} 分钟"
  labels: {name: 姓名, length: 时长, zone: 时区}
