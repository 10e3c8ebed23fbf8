benchmark = 性能测试
benchmark-score-it = 开始跑分
benchmark-score-it-note = 测试五款游戏、群体场景和百万光球的运行速度，大约需要三分钟。
benchmark-stress = 压力测试
benchmark-stress-note = 反复运行一个高负载场景，看看速度是否稳定，直到你手动停止。
benchmark-stop = 停止
benchmark-leave-alone = 场景在后台运行，期间请不要操作电脑。

benchmark-score = 得分
benchmark-games = 游戏
benchmark-crowds = 群体
benchmark-million = 百万
benchmark-spread = 共测{ $passes }轮，得分为{ $least }至{ $most }。
benchmark-setup = 测试版本 { $version } · { $adapter }
benchmark-noisy = 各轮结果相差较大，请关闭其他程序后重试。
benchmark-software = 未使用显卡，得分只反映处理器的性能。

benchmark-steadiness = 稳定性
benchmark-loops = 共循环{ $loops }次，每秒{ $least }至{ $most }帧。
benchmark-steady = 速度稳定。
benchmark-unsteady = 速度有波动。电脑可能过热，或正忙于其他任务。
