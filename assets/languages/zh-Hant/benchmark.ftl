benchmark = 效能測試
benchmark-score-it = 開始跑分
benchmark-score-it-note = 測試五款遊戲、群體場景和百萬光球的執行速度，大約需要三分鐘。
benchmark-stress = 壓力測試
benchmark-stress-note = 反覆執行一個高負載場景，看看速度是否穩定，直到你手動停止。
benchmark-stop = 停止
benchmark-leave-alone = 場景在背景執行，期間請不要操作電腦。

benchmark-score = 得分
benchmark-games = 遊戲
benchmark-crowds = 群體
benchmark-million = 百萬
benchmark-spread = 共測{ $passes }輪，得分為{ $least }至{ $most }。
benchmark-setup = 測試版本 { $version } · { $adapter }
benchmark-noisy = 各輪結果落差較大，請關閉其他程式後重試。
benchmark-software = 未使用顯示卡，得分只反映處理器的效能。

benchmark-steadiness = 穩定度
benchmark-loops = 共循環{ $loops }次，每秒{ $least }至{ $most }個影格。
benchmark-steady = 速度穩定。
benchmark-unsteady = 速度不穩定。電腦可能過熱，或正忙於其他工作。
